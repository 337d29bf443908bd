"""How long espeak-ng takes to say things, at its default of 175 words a minute."""

import os
import subprocess
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

WAVE_HEADER_BYTES = 44
BYTES_A_SECOND = 2 * 22050


def seconds(text: str) -> float:
    speak = ["espeak-ng", "-v", "en-us", "--stdin", "--stdout"]
    sound = subprocess.run(speak, input=text.encode(), capture_output=True, check=True).stdout
    return max(len(sound) - WAVE_HEADER_BYTES, 0) / BYTES_A_SECOND


def seconds_of(texts: Iterable[str]) -> dict[str, float]:
    distinct = list(set(texts))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(distinct, pool.map(seconds, distinct), strict=True))
