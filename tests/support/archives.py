import io
import marshal
import tarfile


def members(files, archive):
    """What one of the site's archives holds, with its bundle of bytecode opened."""
    [data] = [data for name, data in files.items() if name.endswith(f"/{archive}")]
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        content = {entry.name: tar.extractfile(entry).read() for entry in tar}
    bundle, index = content.pop("modules.bin"), marshal.loads(content.pop("modules.index"))
    return {name: bundle[start : start + size] for name, (start, size) in index.items()} | content
