"""Reading a QR code from a picture."""

import zxingcpp
from PySide6.QtGui import QImage


def scanned(image):
    """Only black on white counts, as for the strictest scanners."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(grey.constBits()).cast("B", (grey.height(), grey.bytesPerLine()))
    code = zxingcpp.read_barcode(pixels, zxingcpp.BarcodeFormat.QRCode, try_invert=False)
    return code and code.text
