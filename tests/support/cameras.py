"""Reads a QR code as a phone's camera might see it, with a reader that is not ours."""

import io

import zxingcpp
from PIL import Image, ImageFilter, ImageOps

# Degrees of turn, how much nearer one edge is than the other, and blur in the screen's pixels.
_VIEWS = [(0, 0, 0), (0, 0, 0.8), (12, 0.06, 0.6), (-35, 0.1, 0.7)]
_CAMERA_PIXELS = 2


def scans(png):
    """The text and the version that each of several views gives, or None."""
    screen = Image.open(io.BytesIO(png)).convert("L")
    return [_read(_photo(screen, *view)) for view in _VIEWS]


def write_film(path, screenshots, frames_a_second, size=(720, 960)):
    """For Chromium's fake camera: the screenshots as a hand that is not steady would film them."""
    width, height = size
    with path.open("wb") as film:
        film.write(f"YUV4MPEG2 W{width} H{height} F{frames_a_second}:1 Ip A1:1 C420jpeg\n".encode())
        for number, png in enumerate(screenshots):
            screen = Image.open(io.BytesIO(png)).convert("L")
            # The top of the screen, where the code is.
            top = screen.crop((0, 0, screen.width, round(screen.width * 1.25)))
            photo = _photo(top, 7 + 2 * (number % 3), 0.06, 0.6)
            photo = ImageOps.pad(photo, size, color=90).point(lambda light: 40 + light * 0.65)
            film.write(b"FRAME\n" + photo.tobytes() + b"\x80" * (width * height // 2))


def _photo(screen, degrees, tilt, blur):
    width, height = (side * _CAMERA_PIXELS for side in screen.size)
    photo = screen.resize((width, height), Image.Resampling.BILINEAR)
    lean = (1, 0, -tilt * width, 0, 1, -tilt * height, 0, -tilt / height)
    size = (round(width * (1 + 2 * tilt)), round(height * (1 + 2 * tilt)))
    smooth = {"resample": Image.Resampling.BICUBIC, "fillcolor": 90}
    photo = photo.transform(size, Image.Transform.PERSPECTIVE, lean, **smooth)
    photo = photo.rotate(degrees, expand=True, **smooth)
    return photo.filter(ImageFilter.GaussianBlur(blur * _CAMERA_PIXELS))


def _read(photo):
    found = zxingcpp.read_barcode(photo, formats=zxingcpp.BarcodeFormat.QRCode)
    return found and (found.text, int(found.extra["Version"]))
