import opencc
import pytest

from wordpaths.text.languages.simplifying import simplify

traditional = opencc.OpenCC("s2tw").convert
WORDS = (
    "著名作家 有著名的 著作 名著 显著 土著 原著 巨著 编著 论著 著称 著者 著书立说 臭名昭著 。著有"
)
PARTICLES = (
    "看着 着急 睡着 穿着白衣 合着眼 按着名单 签着名字 接着作揖 带着书 议论着 编着辫子 觉着有人"
)


@pytest.mark.parametrize("text", [*WORDS.split(), *PARTICLES.split(), "看着名著，显著地笑着"])
def test_only_the_particle_changes_in_either_script(text):
    assert simplify(text) == text
    assert simplify(text.replace("着", "著")) == text
    assert simplify(traditional(text)) == text
