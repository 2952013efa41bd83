"""Filters that put a synset's domain and a member's evidence into the reader's words."""

from django import template

from synsets.domains import DOMAINS
from synsets.reasons import METHOD_LABELS, sentences

register = template.Library()
register.filter("reasons", sentences)


@register.filter
def domain_name(domain: str) -> str:
    return str(DOMAINS.get(domain, domain))


@register.filter
def method_name(method: str) -> str:
    return str(METHOD_LABELS.get(method, method))
