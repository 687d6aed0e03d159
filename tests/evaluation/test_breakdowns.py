from lunglens.evaluation.breakdowns import levels


def test_a_measurement_is_cut_into_quartiles_and_blanks_stand_apart():
    found = levels([f"{age:03}Y" for age in range(20, 60)] + ["", "unknown"])
    assert list(found) == ["20 to 29", "30 to 39", "40 to 49", "50 to 59", "unknown", "(blank)"]
    assert found["30 to 39"] == list(range(10, 20))


def test_few_values_stay_as_they_are_in_order():
    assert levels(["10", "9", "PA", "9"]) == {"9": [1, 3], "10": [0], "PA": [2]}


def test_rare_values_are_pooled_and_ids_make_no_groups():
    ids = [f"study {number}" for number in range(30)]
    assert list(levels(ids)) == ["(other values)"]
    assert levels([*ids, "north", "north"]) == {"north": [30, 31], "(other values)": list(range(30))}
