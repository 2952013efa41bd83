"""The crawler's sites and pages in the REST API. It is started and stopped as the job `crawl`."""

from typing import Any

from rest_framework import mixins, serializers, viewsets
from rest_framework.routers import SimpleRouter

from corpus.models import Page, Site
from corpus.texts.sites import BOUNDS, counted_sites, queue_site, remove_site
from lexicon.roles import Role
from workers.launch import launch


class SiteSerializer(serializers.ModelSerializer[Site]):
    url = serializers.CharField(max_length=2000)
    problem = serializers.DictField(child=serializers.CharField(), read_only=True, allow_null=True)
    waiting = serializers.IntegerField(read_only=True)
    kept = serializers.IntegerField(read_only=True)
    dropped = serializers.IntegerField(read_only=True)
    failed = serializers.IntegerField(read_only=True)

    class Meta:
        model = Site
        fields = [
            "id",
            "url",
            *BOUNDS,
            "allow_private",
            "region",
            "genre",
            "licence",
            "problem",
            *Page.State.values,
        ]
        extra_kwargs = {
            name: {"min_value": least, "max_value": most} for name, (least, most) in BOUNDS.items()
        }

    def create(self, validated_data: dict[str, Any]) -> Site:
        actor = self.context["request"].user
        site = queue_site(actor, validated_data.pop("url"), validated_data)
        launch("crawl", actor)
        return counted_sites().get(pk=site.pk)


class SiteViewSet(mixins.CreateModelMixin, mixins.DestroyModelMixin, viewsets.ReadOnlyModelViewSet[Site]):
    """Posting a site queues it and starts the crawl. Deleting one leaves its texts in the corpus."""

    role = Role.ADMIN
    queryset = counted_sites()
    serializer_class = SiteSerializer
    request: Any

    def perform_destroy(self, instance: Site) -> None:
        remove_site(self.request.user, instance.pk)


class CrawledPageSerializer(serializers.ModelSerializer[Page]):
    reason = serializers.DictField(child=serializers.CharField(), allow_null=True)

    class Meta:
        model = Page
        fields = ["id", "site", "url", "depth", "state", "reason", "text"]


class CrawledPageViewSet(viewsets.ReadOnlyModelViewSet[Page]):
    role = Role.ADMIN
    queryset = Page.objects.all()
    serializer_class = CrawledPageSerializer
    filterset_fields = ["site", "state"]


router = SimpleRouter()
router.register("crawler/sites", SiteViewSet)
router.register("crawler/pages", CrawledPageViewSet)
urlpatterns = router.urls
