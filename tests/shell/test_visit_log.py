"""One row for each visit, whatever the buttons and the disk get up to."""

import csv
import errno
import os
import threading
from datetime import datetime, timedelta
from time import sleep

import pytest

from mazegame.cli import main
from mazegame.scenes.attract import Attract
from mazegame.scenes.watch import Watch
from mazegame.settings import SettingsError
from mazegame.settings.file import read_settings
from mazegame.shell import visit_file
from mazegame.shell.visit_file import VisitFile
from tests.driver import pygame
from tests.shell.test_kiosk import posix_only, real_kiosk, tap

HEADER = b"date,time,seconds,screens,language"
ROW, LINE = ("2027-01-05", "10:00:00", 7, "home play", "ja"), b"2027-01-05,10:00:00,7,home play,ja"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "来館 visits.csv"


@pytest.fixture
def kiosk(start, path):
    return lambda **settings: start(
        **{"kiosk": True, "visit_log": path, "size": (3, 3), "windowed": (320, 240)} | settings
    )


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        sleep(0.01)
    raise AssertionError("it never happened")


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def visits(app):
    """Those written so far, without the date and time."""
    path = app.settings.visit_log
    eventually(lambda: path.exists() and not app.app.visit_log.file.waiting)
    return [(int(row["seconds"]), row["screens"], row["language"]) for row in rows(path)]


def left(app):
    return app.until(lambda: isinstance(app.scene, Attract))


def accepted(path):
    (file := path.with_name("settings.toml")).write_text(f"\nvisit_log = '{path.name}'", "utf-8")
    return read_settings(file)["visit_log"]


def test_each_visit_gets_a_row_without_the_wait_before_or_after(kiosk, path):
    began = datetime.now() - timedelta(seconds=1)
    app = kiosk(scene="home", idle_seconds=30).wait(20, fps=4)
    app.press("a enter").wait(12).press("esc c l").wait(8).press("esc")
    left(app).wait(5).press("a").wait(3).press("f5 pagedown")
    assert visits(left(app)) == [(20, "home play compare", "ja"), (3, "home lesson", "en")]
    for row in rows(path):
        assert began <= datetime.fromisoformat(f"{row['date']} {row['time']}") <= datetime.now()


def test_it_is_off_by_default(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    left(start(idle_seconds=3).press("n n")).app.visit_log.close()
    assert not list(tmp_path.iterdir())


def test_a_gamepad_makes_a_visit_too(kiosk):
    app = kiosk(idle_seconds=5)
    for button in (0, 4):
        app.wait(2).tick(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=0, button=button))
    assert visits(left(app)) == [(2, "watch walk", "en")]


@pytest.mark.parametrize("keys", ["", "space", "f12 f12", "f9 f9 f9", "K_LCTRL ctrl+q"])
def test_a_knock_or_the_staff_key_is_no_visit(kiosk, keys):
    assert visits(left(kiosk(idle_seconds=3).press(keys))) == []


def test_staff_who_leave_just_after_a_visit_do_not_lengthen_it(kiosk):
    app = kiosk().press("a").wait(4).press("n").wait(30, fps=4).hold("f12", 5.1)
    app.app.visit_log.close()
    assert not app.app.running and visits(app) == [(4, "watch", "en")]


@pytest.mark.parametrize("visitor", [False, True])
@pytest.mark.parametrize("key", ["l", "w"])
def test_all_that_a_chattering_button_did_is_taken_back(kiosk, key, visitor):
    app = kiosk()
    if visitor:
        app.press("a").wait(6).press("n").wait(20, fps=4)
    assert tap(app, key, minutes=13, every=20)[-1]
    before = [(6, "watch", "en")] * visitor
    assert visits(app) == before
    app.press("a").wait(2).press("c")
    assert visits(left(app)) == [*before, (2, "watch compare", "en")]


def test_with_no_idle_reset_a_silence_ends_the_visit(kiosk):
    app = kiosk(kiosk=False).press("c").wait(80, fps=4).press("l").wait(91, fps=4)
    assert visits(app) == [(80, "watch compare", "ja")]


def test_a_visit_that_a_failure_ends_is_written(kiosk, monkeypatch):
    app = kiosk().press("a").wait(5)
    monkeypatch.setattr(Watch, "act", lambda self, action: 1 / 0)
    assert visits(app.press("space")) == [(5, "watch", "en")] and app.app.failures.count == 1


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_the_visit_in_progress_is_written_when_the_real_program_ends(tmp_path, name):
    keys = "[app.Event(app.pygame.KEYDOWN, key=ord(key), mod=0) for key in 'ac']"
    each_pass = f"(run_once(arguments[0], 0, {keys}), signal.raise_signal(signal.{name}))"
    real_kiosk(each_pass, flags=f"--language ja --visit-log {tmp_path}/v.csv")
    (row,) = rows(tmp_path / "v.csv")
    assert (row["screens"], row["language"]) == ("home compare", "ja")


def write(path):
    file = VisitFile(path)
    file.add(ROW)
    file.close()


@pytest.mark.parametrize(
    ("before", "added"),
    [
        (HEADER + b"\r\n" + LINE + b"\r\n", LINE + b"\r\n"),
        (HEADER + b"\r\n" + LINE[:14], b"\r\n" + LINE + b"\r\n"),
        (HEADER + b"\r\n\0\0\0", b"\r\n" + LINE + b"\r\n"),
        (HEADER, b"\r\n" + LINE + b"\r\n"),
        (b"\xef\xbb\xbf" + HEADER + b"\r\n2027/1/4,9:00:00,5,home,en\r\n", LINE + b"\r\n"),
        (b'"' + HEADER.title().replace(b",", b'","') + b'"\n', LINE + b"\n"),
        (HEADER.replace(b",", b";") + b"\r\n", LINE.replace(b",", b";") + b"\r\n"),
        (HEADER + ",メモ\r\n".encode("shift_jis"), LINE + b"\r\n"),
    ],
)
def test_a_torn_or_resaved_log_is_kept_and_carried_on(path, before, added):
    path.write_bytes(before)
    write(accepted(path))
    assert path.read_bytes() == before + added


@pytest.mark.parametrize("before", [b"", b"date,ti", b"\0" * 36, b"\xef\xbb\xbf\r\n"])
def test_a_log_that_was_cut_off_as_it_began_is_begun_again(path, before):
    path.write_bytes(before)
    write(accepted(path))
    assert path.read_bytes() == HEADER + b"\r\n" + LINE + b"\r\n"


@pytest.mark.parametrize(
    "other",
    [
        b"name,mark\n",
        b"date,time\n1,2",
        b"\n" + LINE,
        HEADER + b"s",
        HEADER.decode().encode("utf-16"),
    ],
)
def test_another_file_is_refused_and_never_written_to(path, other, capsys):
    path.write_bytes(other)
    with pytest.raises(SettingsError, match=r"line 2: .*visits.csv is there already, and is not a"):
        accepted(path)
    with pytest.raises(SystemExit, match="2"):
        main(["--visit-log", str(path)])
    assert "is not a visit log" in capsys.readouterr().err
    write(path)  # as if it had been put there after the start
    assert path.read_bytes() == other


def test_a_folder_and_another_kind_of_name_are_refused(path):
    path.mkdir()
    with pytest.raises(SettingsError, match=r"line 2: .*not a file"):
        accepted(path)
    with pytest.raises(SettingsError, match=r"line 2: .*ends in \.csv"):
        accepted(path.with_suffix(".xlsx"))


def test_each_row_is_in_the_file_by_the_time_it_is_synced(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda _: synced.append(path.read_bytes()))
    visit_file.append(path, [])
    visit_file.append(path, [ROW])
    assert synced[-1].endswith(LINE + b"\r\n")


def test_a_pulled_disk_is_logged_once_and_gets_its_rows_when_it_is_back(path, caplog, monkeypatch):
    monkeypatch.setattr(visit_file, "RETRY_SECONDS", 0.01)
    file = VisitFile(on_stick := path.parent / "stick" / path.name)
    eventually(lambda: caplog.records)
    for _ in range(3):
        file.add(ROW)
        sleep(0.02)
    on_stick.parent.mkdir()
    eventually(lambda: not file.waiting)
    file.close()
    assert len(rows(on_stick)) == 3
    assert ["cannot be written" in line for line in caplog.messages] == [True, False]


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS, errno.EIO])
def test_a_write_that_fails_half_way_is_not_repeated(path, monkeypatch, caplog, cause):
    def fail(_):
        raise OSError(cause, os.strerror(cause))

    write(path)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        file = VisitFile(path)
        file.add(ROW)
        eventually(lambda: os.strerror(cause) in caplog.text)
    file.close()
    assert len(rows(path)) == 2


def test_a_hung_disk_stops_neither_the_start_nor_the_visits_nor_the_end(
    kiosk, path, monkeypatch, caplog
):
    answer = threading.Event()
    real_stat = os.stat

    def stat(name, **options):
        if str(name) == str(path):
            answer.wait()
        return real_stat(name, **options)

    monkeypatch.setattr(os, "stat", stat)
    monkeypatch.setattr("mazegame.settings.log_format.DISK_SECONDS", 0.01)
    for name, value in {"DISK_SECONDS": 0.01, "RETRY_SECONDS": 0, "MOST_WAITING": 3}.items():
        monkeypatch.setattr(visit_file, name, value)
    try:
        app = kiosk(visit_log=accepted(path), idle_seconds=1)
        for _ in range(5):
            left(app.press("a n"))
        app.app.visit_log.close()
        hung, lost = caplog.messages
        assert "does not answer" in hung and lost.endswith(": 3.")
    finally:
        answer.set()
    assert len(visits(app)) == 3


@pytest.mark.parametrize(("folder", "warned"), [(".", False), ("lgos", True)])
def test_checking_the_settings_warns_of_a_missing_folder(tmp_path, capsys, folder, warned):
    (settings := tmp_path / "exhibit.toml").write_text(f'visit_log = "{folder}/visits.csv"')
    assert main(["--config", str(settings), "config"]) == 0
    assert ("there is no folder" in capsys.readouterr().err) == warned
