"""Importing this loads the site, once, in the process from which `child_requests` forks the others."""

import gc

import django
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from estandarte.web.hosting.handler import SiteHandler

django.setup()
application = SiteHandler()

for language, _name in settings.LANGUAGES:
    with translation.override(language):
        reverse("league:index")  # it imports every view, and Django keeps its table of routes by language

gc.freeze()  # or a child's first collection would walk, and so copy, all of this
