"""What templates may ask about the encoder."""

from django import template

from history.verifying.store import model_in_use

register = template.Library()


@register.simple_tag
def encoder_in_use() -> bool:
    return model_in_use() is not None
