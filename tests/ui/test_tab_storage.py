"""The stand-in for store.js passes the same cases as the real one in test_store.py."""

import pytest

from tests.support.storage_cases import CASES, check
from tests.support.tab_storage import TabStorage


class Storage:
    def __init__(self, texts):
        self._texts = dict(texts)
        self.texts, self.wipe = self._texts.copy, self._texts.clear

    def open_tab(self):
        return TabStorage(self._texts)


@pytest.mark.parametrize("case", CASES)
def test_the_stand_in(case):
    texts, *steps = CASES[case]
    check(steps, Storage(texts))
