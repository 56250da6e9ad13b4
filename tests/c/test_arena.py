"""Blocks never overlap, and freed room can be used again."""

import random

from bgi_compat.pc.ram import Ram
from bgi_compat.pc.segments import VIDEO_START, base_of


def test_blocks_that_come_and_go_keep_apart_and_leave_all_the_room():
    chance, ram, blocks = random.Random(1), Ram(), []
    room = ram.largest_far_block(with_small_slots=True)
    for _ in range(1500):
        size = chance.choice([1, 40, 300, 5000, 20000, 70000]) + chance.randrange(3)
        blocks.append(ram.new_far_block(size, 4) if chance.random() < 0.5 else ram.new_block(size))
        if len(blocks) > 60:
            del blocks[chance.randrange(60)]
    blocks.sort(key=lambda block: block.start)
    assert all(blocks[index].end < blocks[index + 1].start for index in range(len(blocks) - 1))
    assert all(ram.block_at(block.start) is ram.block_at(block.end) is block for block in blocks)
    assert all(0 <= block.start - base_of(block.segment) <= 0xFFFF for block in blocks)
    assert blocks[0].start < VIDEO_START < blocks[-1].start
    blocks.clear()
    assert room >= ram.largest_far_block(with_small_slots=True) > room // 2


def test_the_far_heap_joins_what_is_freed_in_any_order():
    ram = Ram()
    room = ram.largest_far_block()
    blocks = [ram.new_far_block(1000 + 7 * number) for number in range(200)]
    random.Random(2).shuffle(blocks)
    blocks.clear()
    assert ram.largest_far_block() == room
    assert ram.new_far_block(room).end < VIDEO_START
