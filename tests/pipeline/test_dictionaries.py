from types import SimpleNamespace

from text.passages import PASSAGES
from wordpaths.pipeline import dictionaries


def test_what_a_clusters_jobs_need_is_installed_before_them(tmp_path, monkeypatch):
    for language in ("ja", "fr", "ko"):
        (tmp_path / f"{language}.txt").write_text(PASSAGES[language])
    paths = SimpleNamespace(path=lambda book: tmp_path / f"{book}.txt", options=lambda book: {})
    reading = SimpleNamespace(params=paths)
    jobs = [
        SimpleNamespace(rule=reading, wildcards=book, params={}) for book in ("ja", "ko", "gone")
    ]
    jobs.append(SimpleNamespace(rule=None, wildcards="fr", params={"lemmatize": True}))
    monkeypatch.setattr(dictionaries, "install", (installed := []).append)
    dictionaries.install_for(jobs, reading)
    assert installed == ["simplemma", "sudachipy"]
