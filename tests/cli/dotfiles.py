def add_dotfiles(tree):
    """Leave in every folder what macOS and editors do, with contents that are not text."""
    for folder in [tree, *(path for path in tree.rglob("*") if path.is_dir())]:
        (folder / ".backup").mkdir()
        for name in ("._notes", "._x.py", "._x.po", ".DS_Store", ".backup/x.py"):
            (folder / name).write_bytes(b"\0\5\26\7\xff\xfe")
