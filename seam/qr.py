"""QR codes."""

import segno


def qr_rows(text: str) -> list[str]:
    """The code's rows, with 1 for a dark module and no border."""
    return ["".join(map(str, row)) for row in segno.make_qr(text).matrix]
