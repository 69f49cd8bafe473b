from tests.support.player import refusal


def test_a_word_is_defined_however_it_is_typed(ann):
    meaning = ann.read("/words/%20CAF%C3%89S")
    assert (meaning["word"], meaning["accepted"], meaning["bases"]) == ("cafes", True, ["cafe"])
    assert "plural of cafe" in meaning["definitions"][0]


def test_a_non_word_is_no_error(ann):
    assert ann.read("/words/zzxq") == {
        "word": "zzxq",
        "accepted": False,
        "definitions": [],
        "bases": [],
        "language": "en",
        "defined_in": "en",
    }


def test_an_overlong_word_is_refused(ann):
    assert refusal(ann.get(f"/words/{'a' * 65}")) == (400, "bad_request")
