"""The networks in PyTorch, and their losses."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from games.bots.evaluator.networks import Layers, Networks
from games.bots.simulator.arrays import Array, Indexes, Runs
from games.bots.training.recipes import Recipe
from games.bots.training.self_play import Lessons

_LEAST_SPREAD = 0.6
_MOST_GRADIENT = 1.0


class Perceptron:
    """What `Layers` runs. Its inputs are standardised by a sample of them, which has a row for each."""

    def __init__(self, sample: Array, widths: tuple[int, ...]) -> None:
        rows = torch.from_numpy(sample.reshape(-1, sample.shape[-1])).float()
        self.mean, self.spread = rows.mean(0), rows.std(0).clamp(min=_LEAST_SPREAD)
        self.layers = nn.ModuleList(nn.Linear(*sizes) for sizes in pairwise((len(self.mean), *widths)))

    def __call__(self, inputs: Array, added: Tensor | None = None) -> Tensor:
        first, *others = self.layers
        values = first(torch.from_numpy(inputs).float().sub_(self.mean).div_(self.spread))
        if added is not None:
            values = values + added
        for layer in others:
            values = layer(values.relu_())
        return values

    def export(self) -> Layers:
        matrices = [torch.column_stack([layer.weight, layer.bias]).detach() for layer in self.layers]
        matrices[0][:, :-1] /= self.spread
        matrices[0][:, -1] -= matrices[0][:, :-1] @ self.mean
        return Layers([matrix.numpy() for matrix in matrices])


class Learner:
    """Proximal policy optimisation with a critic that sees every card, and a contrastive loss for the beliefs."""

    def __init__(self, recipe: Recipe, sample: Lessons) -> None:
        torch.manual_seed(recipe.seed)
        torch.set_num_threads(1)
        self.recipe = recipe
        self.situation = Perceptron(sample.situations, (*recipe.situation, recipe.policy[0]))
        self.policy = Perceptron(sample.options, (*recipe.policy, 1))
        self.critic = Perceptron(sample.open_tables, (*recipe.critic, sample.returns.shape[1]))
        self.belief = Perceptron(sample.holdings, (*recipe.belief, 1))
        self._parts = (self.situation, self.policy, self.critic, self.belief)
        self._optimiser = torch.optim.Adam([{"params": part.layers.parameters()} for part in self._parts], fused=True)

    def networks(self) -> Networks:
        return Networks(*(part.export() for part in self._parts))

    def learn(self, lessons: Lessons, progress: float, rng: np.random.Generator) -> dict[str, float]:
        """One pass over the lessons, at a point from 0 to 1 of the training. Returns its mean figures."""
        recipe, runs = self.recipe, Runs.of(lessons.lengths)
        for group in self._optimiser.param_groups:
            group["lr"] = recipe.learning_rate * (1 - progress)
        entropy_weight = np.interp(progress, (0, 1), recipe.entropy)
        lessons = lessons._replace(advantages=lessons.advantages / lessons.advantages.std())
        sizes = (len(lessons.chosen), len(lessons.returns), len(lessons.possible))
        batches = min(recipe.batches, *sizes)
        figures = torch.zeros(3)
        for choices, tables, deals in zip(*(np.array_split(rng.permutation(n), batches) for n in sizes), strict=True):
            gain, entropy = self._policy_gain(lessons, runs, choices)
            critic = nn.functional.mse_loss(
                self.critic(lessons.open_tables[tables]), torch.from_numpy(lessons.returns[tables])
            )
            belief = self._belief_loss(lessons, deals)
            self._optimiser.zero_grad()
            (critic + belief - gain - entropy_weight * entropy).backward()
            for part in self._parts:
                nn.utils.clip_grad_norm_(part.layers.parameters(), _MOST_GRADIENT)
            self._optimiser.step()
            figures += torch.stack([entropy, critic, belief]).detach()
        return dict(zip(("entropy", "critic", "belief"), (figures / batches).tolist(), strict=True))

    def _policy_gain(self, lessons: Lessons, every_run: Runs, choices: Indexes) -> tuple[Tensor, Tensor]:
        runs, places = every_run.take(choices)
        owners, lengths = torch.from_numpy(runs.owners), torch.from_numpy(runs.lengths)
        situations = self.situation(lessons.situations[choices]).index_select(0, owners)
        preferences = self.policy(lessons.options[places], situations)[:, 0]
        preferences = preferences - torch.segment_reduce(preferences.detach(), "max", lengths=lengths)[owners]
        log_chances = preferences - torch.zeros(len(choices)).index_add(0, owners, preferences.exp()).log()[owners]
        ratios = (
            log_chances[runs.starts + lessons.chosen[choices]] - torch.from_numpy(lessons.log_chances[choices])
        ).exp()
        advantages, clip = torch.from_numpy(lessons.advantages[choices]), self.recipe.clip
        gain = torch.minimum(ratios * advantages, ratios.clamp(1 - clip, 1 + clip) * advantages).mean()
        return gain, -(log_chances.exp() * log_chances).sum() / len(choices)

    def _belief_loss(self, lessons: Lessons, deals: Indexes) -> Tensor:
        plausibility = self.belief(lessons.holdings[deals]).sum(dim=(2, 3))
        return (
            -plausibility.masked_fill(torch.from_numpy(~lessons.possible[deals]), -torch.inf)
            .log_softmax(1)[:, 0]
            .mean()
        )
