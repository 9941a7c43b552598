"""Takes over two models of the app `story`. Their tables stay as they are."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('story', '0002_hand_over_ratings'),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[
            migrations.CreateModel(
                name='Outcome',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('seat', models.IntegerField()),
                    ('game', models.CharField(max_length=32)),
                    ('finished_at', models.DateTimeField()),
                    ('won', models.BooleanField()),
                    ('unrated', models.CharField(blank=True, help_text='Why, if the game is not rated.', max_length=12)),
                    ('rating_change', models.IntegerField(null=True)),
                    ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='outcomes', to='accounts.player')),
                    ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='outcomes', to='games.table')),
                ],
                options={
                    'db_table': 'story_outcome',
                    'indexes': [models.Index(fields=['player', 'finished_at'], name='outcomes_in_order')],
                    'constraints': [models.UniqueConstraint(fields=('table', 'player'), name='one_outcome_a_table')],
                },
            ),
            migrations.CreateModel(
                name='Rating',
                fields=[
                    ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                    ('game', models.CharField(max_length=32)),
                    ('mu', models.FloatField(default=25.0)),
                    ('sigma', models.FloatField(default=8.333333333333334)),
                    ('games', models.IntegerField(default=0)),
                    ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='ratings', to='accounts.player')),
                ],
                options={
                    'db_table': 'story_rating',
                    'constraints': [models.UniqueConstraint(fields=('player', 'game'), name='one_rating_a_game')],
                },
            ),
        ]),
    ]
