"""The addresses of the wordnet's pages."""

from django.urls import path

from synsets.browse import editing, exchange, reading, releases

urlpatterns = [
    path("wordnet/search/", reading.search_page, name="search"),
    path("wordnet/word/", reading.word_page, name="word"),
    path("wordnet/word/add/", editing.add_word, name="add_word"),
    path("wordnet/tree/", reading.tree_page, name="tree"),
    path("wordnet/pick/", editing.picker, name="pick"),
    path("wordnet/new/", editing.new_synset, name="create"),
    path("wordnet/synsets/<str:pk>/", reading.synset_page, name="synset"),
    path("wordnet/synsets/<str:pk>/branches/", reading.branches, name="branches"),
    path("wordnet/synsets/<str:pk>/offers/", editing.offers, name="offers"),
    path("wordnet/synsets/<str:pk>/edit/", editing.edit_page, name="edit"),
    path("wordnet/exchange/", exchange.exchange_page, name="exchange"),
    path("wordnet/exchange/import/", exchange.import_wordnet, name="import_wordnet"),
    path("wordnet/exchange/wordnet.<str:extension>", exchange.export_wordnet, name="export_wordnet"),
    path("wordnet/releases/", releases.release_list, name="releases"),
    path("wordnet/releases/<int:number>/", releases.release_page, name="release"),
    path("wordnet/releases/<int:number>/withdraw/", releases.withdraw, name="withdraw_release"),
    path(
        "wordnet/releases/<int:number>/file.<str:extension>", releases.release_download, name="release_file"
    ),
]
