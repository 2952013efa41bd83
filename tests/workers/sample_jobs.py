"""Small jobs for testing the runner."""

import os
import time

from django import forms

from workers.errors import Failure
from workers.registry import job, shard


class CountSettings(forms.Form):
    upto = forms.IntegerField(initial=3, min_value=0)
    loud = forms.BooleanField(initial=True, required=False)


@shard
def square(number):
    if number < 0:
        raise Failure("No negative numbers.")
    return number * number


@shard
def process_id(pause):
    time.sleep(pause)
    return os.getpid()


@job("squares", title="Squares", form=CountSettings)
def squares(context):
    run = context.start_run("squares")
    results = context.map(square, range(context.settings["upto"]))
    context.log("squared")
    context.publish(run, {"Sum": sum(results)})
    return {"Squares": results}


@job("call", title="Call", listed=False)
def call(context):
    return call.body(context)


@job("follower", title="Follower", listed=False, after=("squares",), when=lambda: follower.wanted)
def follower(context):
    return {"Followed": True}


follower.wanted = False
