import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from keyspotter.errors import KeyspotterError
from keyspotter.seam.decoder.decode import decode
from keyspotter.seam.decoder.encode import encode_jpeg
from keyspotter.seam.decoder.photo import MAX_BYTES
from keyspotter.vision.colour import is_greyscale
from photo_files import FORMS, claiming_size, in_p3, saved
from PIL import Image

COLOURS = np.array(
    [[(200, 40, 35), (30, 90, 190), (210, 190, 140)], [(20, 20, 20), (40, 160, 60), (240, 240, 240)]],
    np.uint8,
)
PATCHES = Image.fromarray(COLOURS).resize((192, 128), Image.Resampling.NEAREST)


def colour_error(pixels):
    return np.abs(pixels[32::64, 32::64].astype(int) - COLOURS).max()


def refusal(data):
    with pytest.raises(KeyspotterError) as caught:
        decode(data, long_side=96)
    return caught.value


@pytest.mark.parametrize("form", FORMS)
def test_every_form_decodes_upright_and_in_srgb(form):
    photo = decode(FORMS[form](PATCHES))
    assert photo.size == (192, 128)
    assert colour_error(photo.pixels) <= 5
    assert not is_greyscale(photo.pixels)


@pytest.mark.parametrize("form", FORMS)
def test_and_the_same_when_it_is_shrunk(form):
    photo = decode(FORMS[form](PATCHES.resize((384, 256), Image.Resampling.NEAREST)), long_side=192)
    assert (photo.size, photo.pixels.shape) == ((384, 256), (128, 192, 3))
    assert colour_error(photo.pixels) <= 5


def test_p3_without_its_profile_would_fail_that_check():
    assert colour_error(decode(saved(in_p3(PATCHES))).pixels) > 15


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize(("long_side", "width"), [(4000, 1920), (960, 960), (400, 480), (100, 120)])
def test_it_is_halved_while_the_long_side_allows(kind, long_side, width):
    photo = decode(saved(PATCHES.resize((1920, 1280), Image.Resampling.NEAREST), kind), long_side)
    assert (photo.size, photo.pixels.shape) == ((1920, 1280), (width * 2 // 3, width, 3))


def test_grey_is_noticed_however_it_is_stored():
    grey = PATCHES.convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    for data in saved(grey), saved(grey.convert("RGB")), saved(deep, "PNG"), saved(grey.convert("LA"), "PNG"):
        photo = decode(data)
        assert is_greyscale(photo.pixels)
        assert abs(int(photo.pixels[96, 160, 0]) - 240) <= 2


@pytest.mark.parametrize("form", ["exif-1", "progressive", "png", "webp", "heic", "avif"])
def test_a_file_cut_short_is_refused(form):
    data = FORMS[form](PATCHES)
    error = refusal(data[: len(data) * 4 // 5])
    assert (error.code, "cut short" in str(error)) == ("not_an_image", True)


@pytest.mark.parametrize("data", [b"", b"hello", b"%PDF-1.7", b"<svg/>", b"\0\0\0\x18ftypmp42" + bytes(99)])
def test_other_files_are_not_images(data):
    assert refusal(data).code == "not_an_image"


@pytest.mark.parametrize("size", [(1, 1), (4000, 2), (60, 3000)])
def test_specks_and_slivers_hold_no_board(size):
    assert refusal(saved(PATCHES.resize(size), "PNG")).code == "no_board"


def test_oversized_files_are_refused_from_their_header():
    assert "300 megapixels" in str(refusal(claiming_size(saved(PATCHES), 20000, 15000)))
    assert refusal(claiming_size(saved(PATCHES, progressive=True), 12000, 9000)).code == "too_large"
    assert refusal(bytes(MAX_BYTES + 1)).code == "too_large"


def test_a_heic_whose_header_asks_for_absurd_memory_is_damaged():
    whole = FORMS["heic"](PATCHES)
    count = whole.index(b"iinf") + 8
    assert refusal(whole[:count] + b"\xff" + whole[count + 1 :]).code == "not_an_image"


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("form", ["exif-6", "p3", "png-palette", "webp", "heic", "avif"])
def test_damaged_bytes_give_pixels_or_a_coded_error(form):
    whole = FORMS[form](PATCHES)

    @settings(max_examples=60)
    @given(st.dictionaries(st.integers(0, len(whole) - 1), st.integers(0, 255), min_size=1, max_size=4))
    def check(damage):
        try:
            pixels = decode(bytes(damage.get(at, byte) for at, byte in enumerate(whole))).pixels
        except KeyspotterError as error:
            assert error.code in ("not_an_image", "too_large", "no_board")
        else:
            assert (pixels.dtype, pixels.shape[2]) == (np.uint8, 3)

    check()


def test_encoded_pixels_decode_to_the_same_colours():
    pixels = np.asarray(PATCHES)
    assert colour_error(decode(encode_jpeg(pixels)).pixels) <= 5
    assert len(encode_jpeg(pixels, quality=20)) < len(encode_jpeg(pixels))
