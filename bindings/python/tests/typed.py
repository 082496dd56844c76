"""What the package's types must allow and forbid. It is only type-checked, and a needless `ignore` is an error."""

import numpy as np

import ergoku

game = ergoku.Position(np.zeros((9, 9)))
level: ergoku.Level | None = ergoku.grade(game, without=["fish"]).level
cell: str = ergoku.hint([[0]], reveal="where").steps[0].placements[0].cell
made = ergoku.generate(variant="killer", clues="0..")
sums: list[int] = [cage.sum for cage in made.rules.cages] if made.rules else []
nyt: ergoku.Nyt | None = ergoku.grade(made, variant="diagonal").nyt
for answer in ergoku.hint_many(["text"], threads=2):
    text: str = answer.steps[0].text if answer.status == "ok" else answer.message
    print(answer.steps)  # type: ignore[union-attr]

ergoku.hint(game, reveal="why")  # type: ignore[arg-type]
ergoku.grade(game, reveal="where")  # type: ignore[call-arg]
