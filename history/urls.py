"""The addresses of this app's pages."""

from django.urls import path

from history.views import concepts, dictionaries, editing, encoder, exchange, home, meaning, timelines, uses

app_name = "history"
urlpatterns = [
    path("history/", home.home, name="home"),
    path("history/root/", home.root, name="root"),
    path("history/timeline/", timelines.timeline, name="timeline"),
    path("history/nearest/", timelines.nearest, name="nearest"),
    path("history/land.svg", timelines.land, name="land"),
    path("history/entry/<int:entry>/", timelines.latest_edition, name="entry"),
    path("history/entry/<int:entry>/<int:number>/", timelines.edition, name="edition"),
    path("history/quoted/", timelines.quoted, name="quoted"),
    path("history/dictionaries/", dictionaries.dictionaries, name="dictionaries"),
    path("history/edit/", editing.editor, name="edit"),
    path("history/edit/state/", editing.state, name="state"),
    path("history/edit/comment/", editing.comment, name="comment"),
    path("history/edit/synsets/", editing.synsets, name="synsets"),
    path("history/edit/<slug:operation>/", editing.change, name="change"),
    path("history/uses/", uses.passages, name="uses"),
    path("history/queue/", uses.queue, name="queue"),
    path("history/judge/", uses.judge, name="judge"),
    path("history/quote/", uses.quote, name="quote"),
    path("history/meaning/", meaning.meaning, name="meaning"),
    path("history/passage/", meaning.passage, name="passage"),
    path("history/encoders/", encoder.models, name="encoders"),
    path("history/encoders/choose/", encoder.choose, name="choose_encoder"),
    path("history/test/", encoder.tasks, name="tasks"),
    path("history/misplaced/", encoder.misplaced, name="misplaced"),
    path("history/similar/", encoder.similar, name="similar"),
    path("history/concept/", concepts.concept, name="concept"),
    path("history/exchange/", exchange.exchange, name="exchange"),
    path("history/export/", exchange.export, name="export"),
]
