from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def add_group(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(label: str) -> Any:
        return apps.get_model(label).objects.using(schema_editor.connection.alias)

    # Django makes permissions only after the last migration, so this one is made here.
    grades, _ = rows("contenttypes.ContentType").get_or_create(app_label="games", model="grade")
    permission, _ = rows("auth.Permission").get_or_create(
        content_type=grades, codename="change_grade", defaults={"name": "Can change grade"}
    )
    group, _ = rows("auth.Group").get_or_create(name="grade keeper")
    group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_seed_ladders"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [migrations.RunPython(add_group, migrations.RunPython.noop)]
