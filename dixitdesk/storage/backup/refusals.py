"""The refusal codes of backups."""

from dixitdesk.engine.refusals import RefusalCode, translate


class BackupCode(RefusalCode):
    """Why a backup cannot be made or read."""

    BACKUP_TOO_LARGE = translate("Refusal", "A backup holds at most {gigabytes} GB and {files} files.")
    DAMAGED_BACKUP = translate("Refusal", "{path} is damaged or incomplete. Copy it again, or use another.")
    NOT_A_BACKUP = translate("Refusal", "{path} is not a DixitDesk backup.")
