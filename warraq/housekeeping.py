"""The chores that whoever supervises the site's processes does between looks at them."""

from django.contrib.sessions.backends.db import SessionStore

from lexicon.uploads import clear_old_uploads
from warraq import first_start
from warraq.accounts.invitations import clear_expired_invitations
from warraq.backups import schedule
from workers.locks import advisory_lock
from workers.sweep import sweep


def keep_jobs_going() -> None:
    sweep()
    with advisory_lock("housekeeping") as my_turn:
        if my_turn:
            first_start.advance()


def tidy() -> None:
    with advisory_lock("housekeeping") as my_turn:
        if my_turn:
            clear_old_uploads()
            clear_expired_invitations()
            SessionStore.clear_expired()
            schedule.launch_if_due()
