"""Refuse every API route to anyone below the role that it names."""

from typing import Any

from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from lexicon.roles import has_role


class RolePermission(BasePermission):
    """`role` may read an API view; `write_role`, where it differs, may change things through it."""

    def has_permission(self, request: Request, view: Any) -> bool:
        role = getattr(view, "role", None)
        if request.method not in SAFE_METHODS:
            role = getattr(view, "write_role", role)
        return role is not None and has_role(request.user, role)
