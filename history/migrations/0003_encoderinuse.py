from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("history", "0002_entries")]

    operations = [
        migrations.CreateModel(
            name="EncoderInUse",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=200)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_encoder_in_use")],
            },
        ),
    ]
