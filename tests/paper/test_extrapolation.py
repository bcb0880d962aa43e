import numpy as np
import pytest

from examples import study_tables
from wordpaths.targets.paper.extrapolation import extrapolation_table


def test_each_law_predicts_a_curve_that_follows_it_without_seeing_its_end():
    books, curves = study_tables(a={"nodes": 20_000}, b={"nodes": 9000}, short={"nodes": 4000})
    errors = extrapolation_table(books, curves).set_index("law")
    assert set(errors["book"]) == {"a", "b"}
    assert errors.loc["eq. 7", "error"].abs().max() < 0.001

    curves["aspl"] = np.where(
        curves["nodes"] < 1000, curves["aspl"], 2 + 4 * curves["nodes"] ** -0.2
    )
    curves["q"] = (0.5 / (curves["aspl"] - 2)) ** 2
    curves.loc[(curves["book"] == "a") & (curves["nodes"] > 3162), "aspl"] += 0.3
    own = extrapolation_table(books, curves).query("book == 'a' and law != 'eq. 7'")
    assert own["error"].tolist() == pytest.approx([-0.3] * 4, abs=1e-3)
