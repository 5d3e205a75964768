"""The playouts' weighted means and their variances."""

from collections.abc import Sequence


class PlayoutStats:
    """Wins by family of samples, for clustered variances. Gaps between options are paired.

    In a match, a sample's win is a chance from 0 to 1.
    """

    def __init__(self, options: int) -> None:
        self._weights: list[float] = []
        self._wins: list[list[float]] = [[] for _ in range(options)]
        self._family = -1

    def add(
        self, family: int, weight: float, options: Sequence[int], wins: Sequence[float]
    ) -> None:
        """Count one sample. An option that is left out must stay out from then on."""
        if family != self._family:
            self._family = family
            self._weights.append(0.0)
            for option in options:
                self._wins[option].append(0.0)
        self._weights[-1] += weight
        for option in options:
            self._wins[option][-1] += weight * wins[option]

    def chance(self, option: int) -> float:
        won = played = 0.0
        for family, wins in enumerate(self._wins[option]):
            won += wins
            played += self._weights[family]
        return won / played

    def variance(self, option: int) -> float:
        """The variance of the option's chance."""
        chance, wins = self.chance(option), self._wins[option]
        played = spread = 0.0
        for family, won in enumerate(wins):
            weight = self._weights[family]
            played += weight
            spread += (won - chance * weight) * (won - chance * weight)
        return spread / (played * played)

    def gap(self, one: int, other: int, swing: float = 1.0) -> tuple[float, float]:
        """By how much `one` beat `other` on the samples that both met, and that gap's variance.

        `swing` is the most that one sample can put between them.
        """
        ones, others = self._wins[one], self._wins[other]
        lead = played = lead_squares = products = weight_squares = 0.0
        for family in range(min(len(ones), len(others))):
            ahead, weight = ones[family] - others[family], self._weights[family]
            lead += ahead
            played += weight
            lead_squares += ahead * ahead
            products += ahead * weight
            weight_squares += weight * weight
        gap = lead / played
        spread = lead_squares - 2 * gap * products + gap * gap * weight_squares
        # Add one imaginary family that disagrees, so that a few unanimous ones prove nothing.
        spread += weight_squares / played * weight_squares / played * swing * swing
        return gap, spread / (played * played)
