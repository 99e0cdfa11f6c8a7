"""The product's settings, with the routes that the benchmark compares it with."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.speed.probes"
