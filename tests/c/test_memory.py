"""C's memory belongs to a PC."""

import gc
import weakref

from support import python

from bgi_compat import headless, launch
from bgi_compat.c import Char, Int, Struct, Void, address_of, allocate, array, at, cast, copy, field, pointer, text_of
from bgi_compat.include import time
from bgi_compat.include.errno import errno
from bgi_compat.pc import machine


class Node(Struct):
    value = field(Int)
    name = field(pointer(Char))
    next = field(pointer(lambda: Node))


def test_each_pc_starts_with_the_same_empty_memory(capsys):
    gc.collect()
    with headless():
        first = array(Int, 4, values=[1, 2, 3, 4])
        handle = address_of(len)
    with headless():
        assert at(Int, address_of(first))[0] == 0
        assert "points at no object" in capsys.readouterr().err
        assert at(Void, handle) is not len
        second = array(Int, 4, values=[5, 6, 7, 8])
    assert address_of(second) == address_of(first)
    assert (first[3], second[3]) == (4, 8)


def test_the_librarys_variables_belong_to_a_pc():
    with headless():
        errno[0] = 7
        parts = time.gmtime(array(Int, 2, values=[61]))
        with headless():
            assert errno[0] == 0
            (errno + 0)[0] = 9
            assert cast(Char, errno)[0] == 9
            time.gmtime(array(Int, 2))
        assert (errno[0], parts.tm_min) == (7, 1)


def test_a_child_program_has_its_own_errno_and_sees_its_parents_objects():
    seen = []
    with headless():
        errno[0], head = 7, Node(1, "a")
        head.next = tail = Node(2)
        launch.run_child(lambda: seen.extend([errno[0], head.next.value]))
        assert (seen, errno[0], tail.value) == ([0, 2], 7, 2)


def test_the_memory_of_a_finished_pc_is_freed_though_its_screen_is_kept():
    with headless() as screen:
        allocate(1000)
        errno[0] = 1
        memory = weakref.ref(machine.current.ram.data)
    assert memory() is None
    assert screen.text()


def test_objects_that_were_made_before_a_pc_started_work_on_it(capsys):
    with headless():
        tail = Node(2, "tail")
        head, table = Node(1, "head", tail), array(pointer(Void), 1, values=[abs])
        with headless():
            local, added = copy(head), Node(3, "added")
            tail.next = added
            assert [text_of(each.name) for each in (local, local.next, head.next.next)] == [b"head", b"tail", b"added"]
            assert table[0](-4) == 4
            head.next.value = 5
        assert tail.value == 5
    assert not capsys.readouterr().err


def test_importing_the_library_takes_no_memory():
    script = """
import importlib, pkgutil
from bgi_compat import include
from bgi_compat.pc import machine
for module in pkgutil.iter_modules(include.__path__):
    importlib.import_module("bgi_compat.include." + module.name)
print("data" in vars(machine.current.ram))
"""
    assert python("-c", script).stdout.strip() == "False"
