"""Agreement between scores and labels."""

import numpy as np
from scipy import stats

_RESAMPLES = 500


def balanced_accuracy(labels, passes):
    labels, passes = np.asarray(labels, bool), np.asarray(passes, bool)
    return (passes[labels].mean() + (~passes[~labels]).mean()) / 2


def auc(labels, scores):
    labels = np.asarray(labels, bool)
    good, bad = labels.sum(), (~labels).sum()
    return (stats.rankdata(scores)[labels].sum() - good * (good + 1) / 2) / (good * bad)


def spearman(labels, scores):
    return stats.spearmanr(labels, scores).statistic


def pearson(labels, scores):
    return np.corrcoef(labels, scores)[0, 1]


def interval(statistic, labels, values, groups):
    """95%, from resampling whole groups."""
    labels, values, groups = map(np.asarray, (labels, values, groups))
    members = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    chance, found = np.random.default_rng(0), []
    for _ in range(_RESAMPLES):
        rows = np.concatenate([members[at] for at in chance.integers(len(members), size=len(members))])
        if len(set(labels[rows])) > 1:
            found.append(statistic(labels[rows], values[rows]))
    return np.percentile(found, [2.5, 97.5])
