import pytest

from usher_domain.errors import UsherError
from usher_domain.yaml_files import MAX_BYTES, read_yaml

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def read(folder, text):
    (folder / "file.yml").write_text(text, "utf-8")
    return read_yaml(folder / "file.yml")


def test_scalars_stay_text(tmp_path):
    assert read(tmp_path, "a: 0.10\nb: [no, 007, 12:30]\nc:\xa0x") == {
        "a": "0.10",
        "b": ["no", "007", "12:30"],
        "c": "x",
    }


def test_modest_aliases_work(tmp_path):
    assert read(tmp_path, "a: &same [x]\nb: *same") == {"a": ["x"], "b": ["x"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is given twice"),
        ("a:\n\t- b", "line 2: .*not tabs"),
        ('a: "cut of', "line .*end of stream"),
        ("a: &loop [*loop]", "recursive"),
        ("a: \0", "not allowed"),
        ("[" * 100 + "]" * 100, "nested more than"),
        ("[" * 100_000, "nest"),
        (LAUGHS, "unpacks to more than"),
        ("#" * (MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(UsherError, match=f"file.yml.*{cause}"):
        read(tmp_path, text)
