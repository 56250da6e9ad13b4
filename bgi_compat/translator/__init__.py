"""From C source to Python source. It runs nothing. Start reading at `pipeline`."""
