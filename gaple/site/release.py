"""Changes files in a built site, without Node."""

import re

from gaple.site import Files
from gaple.site.archive import digest, integrity


def amended(files: Files, changes: Files) -> Files:
    """Also updates the service worker, which has each file's hash and names its cache by them."""
    worker = files["service-worker.js"]
    for name, data in changes.items():
        worker = worker.replace(integrity(files[name]).encode(), integrity(data).encode())
    version = digest({"": worker}).encode()
    worker = re.sub(rb'(?<=\bversion:")[\da-f]{12}(?=")', version, worker)
    return files | changes | {"service-worker.js": worker}
