from smtplib import SMTPRecipientsRefused

from celery import shared_task
from django.core.mail import EmailMessage


# The waits add up to five minutes, well under the time after which Redis would hand a task out again.
@shared_task(
    queue="notices",
    autoretry_for=(OSError,),
    dont_autoretry_for=(SMTPRecipientsRefused,),
    retry_backoff=5,
    retry_jitter=False,
    max_retries=6,
)
def send_letter(to: str, subject: str, text: str) -> None:
    EmailMessage(subject, text, to=[to], headers={"Auto-Submitted": "auto-generated"}).send()
