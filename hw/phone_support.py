"""What phones need from the board besides its radio: QR codes and the font's letters."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

# The bytes that a QR code of each version holds at level L. The library can pick too few.
_QR_BYTES = (17, 32, 53, 78)
_FONT = const("fonts/9x15.bin")  # All the fonts have the same letters.


class PhoneSupport:
    def qr_code(self, text: str, side: int) -> "Bitmap":
        """A square with the code as large as fits, in colour 0 on colour 1."""
        import bitmaptools
        import displayio
        from adafruit_miniqr import QRCode

        data = text.encode()
        code = QRCode(qr_type=1 + len([most for most in _QR_BYTES if most < len(data)]))
        code.add_data(data)
        code.make()
        matrix = code.matrix
        assert matrix
        scale = side // (matrix.width + 2)
        margin = (side - scale * matrix.width) // 2
        bitmap = displayio.Bitmap(side, side, 2)
        bitmap.fill(1)
        for row in range(matrix.height):
            for column in range(matrix.width):
                if matrix[column, row]:
                    x, y = margin + column * scale, margin + row * scale
                    bitmaptools.fill_region(bitmap, x, y, x + scale, y + scale, 0)
        return bitmap

    def lacking_letters(self, text: str) -> "list[str]":
        """The letters of the text that the display would draw as empty boxes, once each."""
        from hw.display import Sheet

        with open(_FONT, "rb") as file:
            bounds = Sheet(file).ranges()
        ranges = list(zip(list(bounds)[::2], list(bounds)[1::2]))
        lacking: list[str] = []
        for letter in text:
            is_there = any(first <= ord(letter) < end for first, end in ranges)
            if not (is_there or letter == " " or letter in lacking):
                lacking.append(letter)
        return lacking
