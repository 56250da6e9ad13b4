"""Drive C: finds DOS paths in a folder, and nothing outside it."""

import os

import pytest

from bgi_compat.pc.drive import Drive, device_name

pytestmark = pytest.mark.platform


@pytest.fixture
def drive(tmp_path):
    (tmp_path / "secret.txt").write_text("outside")
    (tmp_path / "c/Data/.git").mkdir(parents=True)
    (tmp_path / "c/Data/Scores.txt").write_text("inside")
    (tmp_path / "c/STUDENTS.DAT").write_text("from DOS")
    return Drive(tmp_path / "c")


@pytest.mark.parametrize(
    "path", ["data\\scores.txt", "DATA/SCORES.TXT", "c:\\data\\\\Scores.TXT", "C:data/../data/./scores.txt. "]
)
def test_a_path_may_have_any_case_and_either_slash(drive, path):
    assert drive.find(path).read_text() == "inside"


def test_a_relative_path_starts_at_the_given_folder_or_the_current_one(drive):
    data = drive.find("data")
    assert drive.find("scores.txt") is None
    assert drive.find("scores.txt", data) == data / "Scores.txt"
    drive.folder = data
    assert drive.find("scores.txt") == data / "Scores.txt"
    assert drive.dos_path(drive.find("\\students.dat")) == "C:\\STUDENTS.DAT"


def test_a_long_name_finds_the_file_that_dos_cut_short(drive):
    assert drive.find("studentslist.data").read_text() == "from DOS"


@pytest.mark.parametrize(
    "path",
    ["..", "\\..\\.", ".. /secret.txt", "c:c:new.txt", "new.txt:stream", "nul", "data\\COM1.txt", "data/.git/config",
     "data/absent/new.txt", "absent/.", "", "a\0b"],
)  # fmt: skip
def test_no_path_leaves_the_drive(drive, path):
    assert drive.find(path) is None
    with pytest.raises(FileNotFoundError):
        drive.locate(path)


@pytest.mark.parametrize(
    ("path", "place"),
    [("C:\\CODE\\DATA\\scores.txt", "Data/Scores.txt"), ("..\\CODE\\DATA\\new.txt", "Data/new.txt"),
     ("d:\\tc\\bin\\students.dat", "STUDENTS.DAT"), ("absent/new.txt", "new.txt"), ("\\code\\data\\.", "Data"),
     ("..\\secret.txt", "secret.txt"), ("\\..\\..\\secret.txt", "secret.txt")],
)  # fmt: skip
def test_lost_leading_folders_are_dropped_on_the_drive(drive, path, place):
    assert drive.locate(path) == drive.root / place
    assert drive.find(path, exact=True) is None


def test_a_folder_that_exists_is_never_dropped(drive):
    assert drive.locate("data\\students.dat") == drive.root / "Data/students.dat"
    assert drive.find("data\\bob\\students.dat") is None


def test_a_lost_folder_may_be_above_the_current_one(drive):
    (drive.root / "source").mkdir()
    drive.folder = drive.root / "source"
    assert drive.find("data\\scores.txt").read_text() == "inside"
    assert drive.find("students.dat") is None
    assert drive.locate("c:\\code\\new.txt") == drive.root / "source/new.txt"


def test_an_alias_finds_a_long_name(drive):
    for name in "navigation.c", "navigator.c", "navigate.c", "my map.html":
        (drive.root / name).touch()
    found = [drive.find(alias) for alias in ("NAVIGA~1.C", "naviga~2.c", "MYMAP~1.HTM", "NAVIGA~3.C", "NAVIGA~1.H")]
    assert [path and path.name for path in found] == ["navigation.c", "navigator.c", "my map.html", None, None]


def test_paths_and_start_folders_of_the_host_find_nothing(drive, tmp_path):
    assert drive.find(str(tmp_path / "secret.txt")) is None
    assert drive.find("secret.txt", tmp_path) is None


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege, and there are no pipes in folders")
def test_links_work_only_within_the_drive(drive, tmp_path):
    (drive.root / "file").symlink_to(tmp_path / "secret.txt")
    (drive.root / "folder").symlink_to(tmp_path)
    (drive.root / "dangling").symlink_to(tmp_path / "new.txt")
    (drive.root / "loop").symlink_to(drive.root / "loop")
    (drive.root / "within").symlink_to(drive.root / "Data")
    (drive.root / "hidden").symlink_to(drive.root / "Data/.git")
    os.mkfifo(drive.root / "pipe")
    for path in ("FILE", "folder/secret.txt", "folder/new.txt", "dangling", "loop", "pipe", "hidden/config"):
        with pytest.raises(FileNotFoundError):
            drive.locate(path)
    assert drive.find("within/scores.txt").read_text() == "inside"
    assert [path.name for path in drive.entries(drive.root)] == ["Data", "STUDENTS.DAT", "within"]


def test_devices_are_known_in_any_folder():
    names = [device_name(path) for path in ("con", "c:\\tc\\Prn.txt", "lpt1:", "config.sys")]
    assert names == ["CON", "PRN", "LPT1", None]
