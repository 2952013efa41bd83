"""The corpus as it stands: an index, with the texts' metadata and people's decisions applied."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from corpus.index import terms
from corpus.index.arrays import distinct, ranges
from corpus.index.flags import ADDED, NOT_AUTHORS, PARAGRAPH, PAUSE, QUOTED
from corpus.index.overlays import Correction, Mark, Replacements, Stretches
from corpus.index.places import LemmaPlaces
from corpus.index.query import MOST_MATCHES, Breadth, By
from corpus.index.sampling import draw
from corpus.index.segment import with_breaks
from corpus.index.store import Index
from corpus.index.texts import TextFacts, Texts
from corpus.index.vocabulary import Lemmas, Readings, Spellings


@dataclass(frozen=True)
class Shard:
    """The tokens of some whole texts, as columns of one length. Each is read when first asked for."""

    corpus: "Corpus"
    positions: np.ndarray

    @cached_property
    def spellings(self) -> np.ndarray:
        return self.corpus.at("spellings", self.positions)

    @cached_property
    def lemmas(self) -> np.ndarray:
        return self.corpus.at("lemmas", self.positions)

    @cached_property
    def flags(self) -> np.ndarray:
        return self.corpus.at("flags", self.positions)

    @cached_property
    def offsets(self) -> np.ndarray:
        return self.corpus.at("offsets", self.positions)

    @cached_property
    def proclitics(self) -> np.ndarray:
        return self.corpus.at("proclitics", self.positions)

    @cached_property
    def rows(self) -> np.ndarray:
        return self.corpus.texts.rows_at(self.positions)

    def stream(self, values: np.ndarray, at: int = PAUSE) -> np.ndarray:
        """A value for each token, with -1 put in at every break of this kind."""
        return with_breaks(values, self.flags & at)


@dataclass(frozen=True, slots=True)
class Uses:
    """Columns of one length, oldest first. `quoted` covers later additions too."""

    positions: np.ndarray
    rows: np.ndarray
    text_ids: np.ndarray
    years: np.ndarray
    authors: np.ndarray
    regions: np.ndarray
    offsets: np.ndarray
    lengths: np.ndarray
    lemmas: np.ndarray
    flags: np.ndarray

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def quoted(self) -> np.ndarray:
        return self.flags & NOT_AUTHORS > 0


class Corpus:
    def __init__(
        self,
        index: Index,
        texts: Iterable[TextFacts],
        marks: Sequence[Mark] | np.ndarray = (),
        corrections: Sequence[Correction] = (),
        stamp: str = "",
    ) -> None:
        self.index, self.stamp = index, stamp
        self.texts = Texts(index, texts)
        self.spellings, self.readings = Spellings(index.vocabulary), Readings(index.vocabulary)
        self.lemmas = Lemmas(index.vocabulary, [correction.lemma for correction in corrections])
        self._lay_marks(np.array(marks, np.int64).reshape(-1, 4))
        self._lay_corrections(corrections)
        self.words = int(self.texts.words.sum())
        self._frequencies: dict[str, np.ndarray] = {}
        self._counts: dict[int, int] = {}

    def _lay_marks(self, marks: np.ndarray) -> None:
        text_ids, flags = marks[:, 0], marks[:, 3]
        starts, ends = self._first_from(text_ids, marks[:, 1]), self._first_from(text_ids, marks[:, 2])
        self.quoted, self.added, self.not_authors = (
            Stretches(starts[flags & kind > 0], ends[flags & kind > 0])
            for kind in (QUOTED, ADDED, NOT_AUTHORS)
        )
        bounds = self.index.text_starts
        self.texts.words = np.diff(bounds - self.not_authors.below(bounds)) * self.texts.live

    def _lay_corrections(self, corrections: Sequence[Correction]) -> None:
        general = [each for each in corrections if each.text_id is None]
        spellings = [next(iter(self.spellings.exact.find([each.spelling])), -1) for each in general]
        self.by_spelling = Replacements(spellings, [self.lemmas.id_of(each.lemma) for each in general])
        placed = [each for each in corrections if each.text_id is not None]
        positions = self.positions_of(
            [each.text_id or 0 for each in placed], [each.offset for each in placed]
        )
        self.by_position = Replacements(positions, [self.lemmas.id_of(each.lemma) for each in placed])

    def at(self, column: str, positions: np.ndarray) -> np.ndarray:
        """A column (spellings, lemmas, flags, offsets, lengths, proclitics) at positions of any shape."""
        flat = positions.ravel()
        if (flat[1:] >= flat[:-1]).all():
            return self._at_sorted(column, flat).reshape(positions.shape)
        order = np.argsort(flat)
        found = self._at_sorted(column, flat[order])
        values = np.empty_like(found)
        values[order] = found
        return values.reshape(positions.shape)

    def _at_sorted(self, column: str, positions: np.ndarray) -> np.ndarray:
        values = self.index.gather(column, positions)
        if column == "flags":
            values[self.quoted.hold(positions)] |= QUOTED
            values[self.added.hold(positions)] |= ADDED
        if column == "lemmas" and self.by_spelling:
            self.by_spelling.apply(self.index.gather("spellings", positions), values)
        if column == "lemmas" and self.by_position:
            self.by_position.apply(positions, values)
        return values

    def shards(self, selected: np.ndarray | None = None) -> Iterator[Shard]:
        """The live texts, or the selected ones among them, about a million tokens at a time."""
        rows = np.flatnonzero(self.texts.live if selected is None else selected & self.texts.live)
        for part in np.split(rows, np.searchsorted(self.texts.starts[rows], self.index.bases[1:-1])):
            positions = ranges(self.texts.starts[part], self.texts.ends[part])
            if len(positions):
                yield Shard(self, positions)

    def frequencies(self, column: str = "lemmas") -> np.ndarray:
        """How often the authors themselves use each lemma, or each of the "spellings"."""
        if column not in self._frequencies:
            counts = np.zeros(len(getattr(self, column)), np.int64)
            for shard in self.shards():
                np.add.at(counts, self._at_sorted(column, self.own(shard.positions)), 1)
            self._frequencies[column] = counts
        return self._frequencies[column]

    def find(self, word: str, most: int = MOST_MATCHES) -> np.ndarray:
        """A lemma's forms where it is the likeliest reading; for any other word, it and its clitics.

        Of more than `most` uses, that many are drawn by lot.
        """
        return draw(map(terms.resolve(self, word, By.AUTO, Breadth.LIKELIEST).places, self.index.parts), most)

    def of_lemmas(self, lemmas: Sequence[int] | np.ndarray, most: int = MOST_MATCHES) -> np.ndarray:
        """Where one of these is the likeliest reading. Of more than `most` uses, that many are drawn."""
        return draw(map(LemmaPlaces(self, np.asarray(lemmas, np.int32)), self.index.parts), most)

    def count(self, lemma: int) -> int:
        """How often it is the likeliest reading, in quotations too."""
        if lemma not in self._counts:
            places = LemmaPlaces(self, np.array([lemma], np.int32))
            self._counts[lemma] = sum(len(places(part)) for part in self.index.parts)
        return self._counts[lemma]

    def within(self, positions: np.ndarray, selected: np.ndarray) -> np.ndarray:
        """Those of the sorted positions that lie in the selected texts."""
        return positions if selected.all() else positions[selected.take(self.texts.rows_at(positions))]

    def own(self, positions: np.ndarray) -> np.ndarray:
        """Those of the sorted positions that are their author's own words."""
        return self.not_authors.outside(positions)

    def uses(self, positions: np.ndarray) -> Uses:
        texts, positions = self.texts, np.sort(positions)
        order = texts.in_order(positions, texts.oldest_first)
        rows = texts.rows_at(positions)[order]
        of_texts = (column[rows] for column in (texts.ids, texts.years, texts.authors, texts.regions))
        of_tokens = (
            self._at_sorted(name, positions)[order] for name in ("offsets", "lengths", "lemmas", "flags")
        )
        return Uses(positions[order], rows, *of_texts, *of_tokens)

    def windows(
        self, positions: np.ndarray, width: int, column: str = "lemmas", stop: int = PARAGRAPH
    ) -> np.ndarray:
        """A row for each position, with it in the middle, and -1 past a `stop` break or the text's ends."""
        rows = np.searchsorted(self.texts.ends, positions, "right")
        wanted = positions[:, None] + np.arange(-width, width + 1)
        around = np.clip(wanted, self.texts.starts[rows, None], self.texts.ends[rows, None] - 1)
        flat = distinct(around.ravel())
        places = np.searchsorted(flat, around)
        breaks = np.cumsum(self.index.gather("flags", flat) & stop > 0)[places]
        reached = (around == wanted) & (breaks == breaks[:, width, None])
        return np.where(reached, self._at_sorted(column, flat).astype(np.int32)[places], -1)

    def positions_of(
        self, text_ids: Sequence[int] | np.ndarray, offsets: Sequence[int] | np.ndarray
    ) -> np.ndarray:
        """The word that covers each offset, or -1."""
        text_ids, offsets = np.asarray(text_ids, np.int64), np.asarray(offsets, np.int64)
        positions = self._first_from(text_ids, offsets + 1) - 1
        covered = positions >= self._first_from(text_ids, np.zeros_like(offsets))
        found = positions[covered]
        covered[covered] = offsets[covered] < self.at("offsets", found) + self.at("lengths", found)
        return np.where(covered, positions, -1)

    def between(self, text_id: int, start: int, end: int) -> np.ndarray:
        """The positions of the words that begin between two offsets of a text."""
        return np.arange(*self._first_from(np.array([text_id, text_id]), np.array([start, end])))

    def _first_from(self, text_ids: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """The first word that begins at or after each offset. Nought for a text that is not live."""
        positions = np.zeros(len(offsets), np.int64)
        order = np.argsort(text_ids, kind="stable")
        for group in np.split(order, np.flatnonzero(np.diff(text_ids[order])) + 1):
            if len(group) and (row := self.texts.row(int(text_ids[group[0]]))) is not None:
                start, end = self.texts.starts[row], self.texts.ends[row]
                wanted = offsets[group].clip(0, np.iinfo(np.int32).max).astype(np.int32)
                positions[group] = start + np.searchsorted(self.index.run("offsets", start, end), wanted)
        return positions
