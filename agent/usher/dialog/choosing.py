"""Reads a turn as a choice among the subjects that we asked about or just named."""

from collections.abc import Sequence
from dataclasses import replace

from usher.dialog.focus import Focus
from usher.dialog.subjects import description, fitting, without
from usher.understanding.linking import Mention
from usher_domain.building import Site
from usher_domain.finding.labels import distinctive, label_key
from usher_domain.finding.match import Match
from usher_domain.finding.storeys import number_in
from usher_domain.words import Words

_MOST_AT_ONCE = 4  # "All of them" must not read out a department.


def by_position(said: Words, among: Match, current: Match | None) -> list[Focus]:
    """ "The second", "the last", "the other", "both"."""
    options, heard = among.options, set(said)
    if heard & {"both", "all", "each"}:
        return [_chosen(among, (one,)) for one in options] if len(options) <= _MOST_AT_ONCE else []
    if heard & {"other", "another", "next", "different"} and current:
        rest = tuple(one for one in options if one not in current.options)
        return [_chosen(among, rest or options)]
    if heard & {"either", "any", "nearest", "closest", "nearer", "closer"} and among.kind == "place":
        return [_chosen(replace(among, alike=True), options)]
    positions = {"last": len(options), "latter": len(options), "former": 1, "middle": 2}
    number = (
        next((positions[word] for word in said if word in positions), None) or number_in(said[:1]) or number_in(said)
    )
    return [_chosen(among, (options[number - 1],))] if number and 0 < number <= len(options) <= 12 else []


def by_description(mentions: Sequence[Mention], said: Words, among: Match, site: Site) -> Focus | None:
    """ "Daniel", "the one in finance", "not the recruiter". None if the turn is about somebody else."""
    rejected = [mention for mention in mentions if mention.role == "rejected"]
    match = without(Focus(among), rejected, site).match
    for mention in (mention for mention in mentions if not mention.role):
        match = match.only(fitting(match, mention, site))
    if not mentions and len(among.options) <= 12:
        telling = set(distinctive(label_key(said))) - set.intersection(*map(description, among.options))
        match = match.only(tuple(one for one in among.options if telling & description(one)))
    return _chosen(among, match.options) if 0 < len(match.options) < len(among.options) else None


def _chosen(among: Match, options: tuple) -> Focus:  # type: ignore[type-arg]
    return Focus(replace(among, options=options, sure=True), others=among)
