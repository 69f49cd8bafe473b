import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from infra.text_files import read_text
from infra.word_files import MAX_FILE_BYTES, read_word_file
from shared.game.languages import ENGLISH


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "words.txt"

    def read(data):
        path.write_bytes(data)
        return read_word_file(path, language=ENGLISH)

    return read


@pytest.mark.parametrize(
    "data",
    [
        b"cafe\nplate",
        b"\xef\xbb\xbfCAFE\r\n\r\n Plate \r\nplate\r\n\x1a",
        b"cafe\rplate\r",
        b'# mine\n"cafe",\n"plate",\n,\n',
        *("café\nplate\n".encode(encoding) for encoding in ("utf-8", "utf-16", "utf-32", "cp1252")),
    ],
)
def test_a_file_is_read_as_editors_and_spreadsheets_save_it(read, data):
    file = read(data)
    assert (file.words, file.left_out) == ({"cafe", "plate"}, {})


def test_lines_that_are_not_words_are_left_out_and_named(read):
    file = read(b"plate\n\nice cream\nit's\n" + b"a" * 5000)
    assert file.words == {"plate"}
    assert re.match(r"Line 3 of .*'ice cream'.* 2 more lines", file.complaint)


@pytest.mark.parametrize(
    "text",
    [
        "# NWL\nCAFE a small restaurant [n -S]\nPLATE a flat, shallow dish [n -S]\n",
        "cafe\t120\nplate\t80\nice cream\t3\n",
        '"café","a small restaurant; a bar"\n"plate","a dish"\n',
        "1;cafe;120\n2;plate;80\n",
        "  120 cafe\n   80 plate\n",
    ],
)
def test_a_list_with_columns_gives_the_first_word_of_each_line(read, text):
    file = read(text.encode())
    assert (file.words, file.has_columns) == ({"cafe", "plate"}, True)


def test_the_shortest_files_are_decoded_rightly_in_each_encoding(tmp_path):
    path = tmp_path / "short.txt"
    marked = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for text in ("é", "à\n", "café", "cœur", "Ñandú\naño", "süß", "Zoë O\u2019Neil", "½"):
        for data in (text.encode(), text.encode("cp1252"), *map(f"\ufeff{text}".encode, marked)):
            path.write_bytes(data)
            assert read_text(path, 100, "") == text, data


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04\x00\x00",
        "Müller".encode("cp850"),
        b"\xef\xbb\xbfcaf\xc3\xa9 \xe9",
        "café".encode("utf-16")[:-1],
    ],
    ids=["zip", "another encoding", "not as marked", "cut short"],
)
def test_a_file_that_could_only_be_guessed_at_is_refused(read, data):
    with pytest.raises(ValueError, match="Save it as UTF-8"):
        read(data)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8])
def test_an_empty_file_has_no_words(read, data):
    assert read(data).words == set()


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(ValueError, match="over the limit"):
        read_word_file(tmp_path / "huge", language=ENGLISH)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    mark=st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE]),
    data=st.binary() | st.text("abZé \r\n,#").map(str.encode),
)
def test_any_bytes_give_plain_words_or_a_sentence(read, mark, data):
    try:
        outcome = all(re.fullmatch("[a-z]+", word) for word in read(mark + data).words)
    except ValueError as error:
        outcome = "Save it as UTF-8" in str(error)
    assert outcome
