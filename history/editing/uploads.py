"""Hand uploaded dictionaries and entries to their jobs."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from history.documents.years import year_in
from lexicon.arabic.spelling import clean
from lexicon.errors import BadInput
from lexicon.formats.decoding import ENCODINGS
from lexicon.models import User
from lexicon.roles import Role, require
from lexicon.uploads import FilesField, store_uploads
from workers.launch import launch
from workers.models import Job


class UploadForm(forms.Form):
    job_name: str
    files = FilesField(label=_("Files"))  # type: ignore[assignment]

    def start(self, actor: User) -> Job:
        require(actor, Role.EDITOR)
        settings: dict[str, Any] = dict(self.cleaned_data)
        folder = store_uploads(settings.pop("files"))
        return launch(self.job_name, actor, {"paths": [str(folder)], **settings})


class DictionaryUpload(UploadForm):
    job_name = "import-dictionary"
    title = forms.CharField(label=_("Title"), required=False, max_length=200)
    year = forms.CharField(
        label=_("Date"),
        required=False,
        help_text=_("Such as 711 AH or 1960 CE. Leave it empty for a modern work."),
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"), required=False, choices=[("", _("Automatic")), *ENCODINGS.items()]
    )

    def clean_title(self) -> str:
        return clean(self.cleaned_data["title"])

    def clean_year(self) -> int | None:
        try:
            return year_in(self.cleaned_data["year"])
        except BadInput as error:
            raise forms.ValidationError(error.sentence(gettext)) from error


class EntriesUpload(UploadForm):
    job_name = "import-history"
    replace = forms.BooleanField(label=_("Replace entries that differ"), required=False)
