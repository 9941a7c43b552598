"""Hands two models over to the app `ratings`. Their tables stay as they are."""

from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('story', '0001_initial'),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[
            migrations.DeleteModel('Outcome'),
            migrations.DeleteModel('Rating'),
        ]),
    ]
