import io
import struct
import zlib

import pytest

Image = pytest.importorskip("PIL.Image")

from referee.errors import UnreadableError  # noqa: E402
from referee.photo.formats import MAX_BYTES  # noqa: E402
from referee.photo.picture import decode  # noqa: E402


def saved(image, file_format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def png_claiming(width, height):
    small = saved(Image.new("RGB", (20, 20)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("mode", "file_format"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("RGBA", "WEBP")]
)
def test_every_kind_of_picture_becomes_rgb(mode, file_format):
    image, size = decode(saved(Image.new("RGB", (60, 40), "white").convert(mode), file_format))
    assert (image.mode, size, image.getpixel((5, 5))) == ("RGB", (60, 40), (255, 255, 255))


def test_fifty_megapixels_are_shrunk_and_turned_but_keep_their_size():
    exif = Image.Exif()
    exif[0x0112] = 6
    image, size = decode(saved(Image.new("L", (8192, 6144)), exif=exif))
    assert (image.size, size) == ((1536, 2048), (6144, 8192))


def test_broken_exif_is_no_obstacle():
    data = saved(Image.new("RGB", (60, 40)), exif=b"Exif\0\0MM\0*\0\0\0\x08\0\x09nonsense")
    assert decode(data).full_size == (60, 40)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "not a JPEG, PNG or WebP", id="empty"),
        pytest.param(b"r1 r2 r3", "not a JPEG, PNG or WebP", id="text"),
        pytest.param(saved(Image.new("RGB", (60, 40)), "GIF"), "not a JPEG, PNG or WebP", id="gif"),
        pytest.param(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC .* Export this one as JPEG", id="heic"),
        pytest.param(saved(Image.effect_noise((200, 200), 50))[:3000], "damaged, or cut short", id="half a jpeg"),
        pytest.param(saved(Image.effect_noise((200, 200), 50), "PNG")[:3000], "damaged", id="half a png"),
        pytest.param(saved(Image.effect_noise((200, 200), 50), "WEBP")[:3000], "damaged", id="half a webp"),
        pytest.param(png_claiming(9_000, 6_000), "at most 52 megapixels", id="huge"),
        pytest.param(png_claiming(90_000, 90_000), "at most 52 megapixels", id="bomb"),
        pytest.param(png_claiming(100_000, 20), "too narrow", id="thread"),
        pytest.param(saved(Image.new("RGB", (1, 1))), "too small", id="dot"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(UnreadableError, match="at most 50 MB"):
        decode(bytes(MAX_BYTES + 1))
