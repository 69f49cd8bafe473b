"""A QR code, for the page to draw."""


def qr_rows(link: str) -> list[str]:
    # A poll of a table should not pay for this import.
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
