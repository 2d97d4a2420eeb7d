import type { en } from './en.ts';

export const de: Record<keyof typeof en, string> = {
  attachmentName: 'Anhang-{number}',
  partName: '{stem} ({count, plural, one {Seite {first}} other {Seiten {first}-{last}}})',
  withSentence: '{text} (Meldung des Servers: {sentence})',
  onlySentence: 'Das hat nicht geklappt. (Meldung des Servers: {sentence})',

  'failure.CORRUPT_FILE': 'Die Datei ist beschädigt und lässt sich nicht lesen.',
  'failure.UNSUPPORTED_FORMAT':
    'Dieses Format lässt sich nicht lesen. Speichern Sie die Datei als PDF und laden Sie dieses hoch.',
  'failure.PASSWORD_PROTECTED':
    'Die Datei ist verschlüsselt. Es fehlt das richtige Passwort oder eine ungeschützte Kopie.',
  'failure.UNSCANNABLE': 'Die Datei ließ sich nicht vollständig auf Schadsoftware prüfen.',
  'failure.LIMIT_EXCEEDED': 'Die Datei überschreitet eine Grenze dieser Installation.',
  'failure.STORED_FILE_DAMAGED':
    'Die gespeicherte Datei ist beschädigt. Laden Sie dieselbe Datei erneut hoch, um das Dokument zu reparieren.',
  'failure.STORED_FILE_MISSING':
    'Die gespeicherte Datei fehlt. Laden Sie dieselbe Datei erneut hoch, um das Dokument zu reparieren.',
  'failure.INVALID_JOB': 'Der Auftrag lässt sich nicht mehr ausführen.',
  'failure.UPSTREAM_REJECTED': 'Ein externer Dienst hat die Anfrage abgelehnt.',
  'failure.RECONNECT_REQUIRED':
    'Der Cloud-Speicher akzeptiert diese Verbindung nicht mehr. Verbinden Sie ihn erneut.',
  'failure.INFECTED': 'In der Datei wurde Schadsoftware gefunden.',
  'failure.DEPENDENCY_DOWN': 'Ein Programm oder Dienst, der dafür gebraucht wird, ist nicht verfügbar.',
  'failure.UPSTREAM_FAILED': 'Ein Dienst hat keine brauchbare Antwort geliefert.',
  'failure.RATE_LIMITED': 'Ein externer Dienst drosselt die Anfragen.',
  'failure.TIMEOUT': 'Die Verarbeitung hat länger gedauert als erlaubt.',
  'failure.WORKER_LOST': 'Der Prozess, der daran gearbeitet hat, wurde beendet.',
  'failure.STOPPED': 'Der Support hat die Verarbeitung dieser Datei angehalten.',
  'failure.INTERNAL': 'Ein unerwarteter Fehler hat die Verarbeitung abgebrochen.',

  'document.unnamed': 'Ein Dokument',
  'document.named': '„{fileName}“',
  'headline.processed': '{document} ist fertig',
  'headline.failed': '{document} konnte nicht verarbeitet werden',
  'headline.infected': '{document} wurde als schädlich abgewiesen',
  'headline.damaged': '{document} ist im Speicher beschädigt',
  'headline.resolved': '{document} wurde vom Support abgeschlossen',
  'headline.shared': '{document} wurde für Sie freigegeben',
  'headline.reminder': 'Erinnerung: {document}',
  'headline.duplicate': '{document} war bereits hochgeladen',
  'headline.batch_finished': 'Ihr Stapel ist abgeschlossen',
  'headline.import_finished': 'Ihr Import ist abgeschlossen',
  'headline.connector_needs_reconnect':
    'Bei einem verbundenen Cloud-Speicher müssen Sie sich erneut anmelden',
  'headline.mailbox_paused': 'Eines Ihrer Postfächer wurde pausiert und wartet auf Sie',
  'headline.mailbox_failing': 'Eines Ihrer Postfächer lässt sich seit einem Tag nicht abrufen',
  'headline.mail_refused': 'Eine E-Mail konnte nicht übernommen werden und ist im Postfach geblieben',
  'headline.revocation_requested': '{document}: Der Entzug eines Zugriffs wurde beantragt',
  'headline.revocation_decided': 'Über Ihren Antrag auf Entzug eines Zugriffs wurde entschieden',
  'headline.custody_proposed': 'Ein Administrator schlägt einen stellvertretenden Verwahrer vor',
  'headline.custody_received': 'Sie verwahren jetzt Akten in Vertretung',
  'headline.second_factor_reset': 'Ein Administrator hat Ihren zweiten Faktor zurückgesetzt',

  'detail.damaged':
    '{damage, select, derived {Das Original ist unversehrt, aber eine daraus erzeugte Datei ist beschädigt. Lassen Sie das Dokument neu verarbeiten, um sie zu reparieren.} other {{damage, select, missing {Die gespeicherte Datei fehlt.} altered {Die gespeicherte Datei ist nicht die hochgeladene.} other {Die gespeicherte Datei lässt sich nicht lesen.}} Laden Sie dieselbe Datei erneut hoch, um das Dokument zu reparieren.}}',
  'detail.revocation_decided': '{state, select, approved {Er wurde genehmigt.} other {Er wurde abgelehnt.}}',
  'detail.connector_needs_reconnect': '{name} akzeptiert die Verbindung nicht mehr.',
  'detail.batch_finished':
    '{total, plural, =0 {Er enthielt keine Dateien.} one {# Datei: {counts}.} other {# Dateien: {counts}.}}',
  'detail.import_cancelled': 'Er wurde abgebrochen. {counts}',
  'detail.import_failed': 'Er endete vorzeitig. {cause} {counts}',
  'batch.processed': '{count, number} verarbeitet',
  'batch.stored': '{count, number} gespeichert',
  'batch.duplicate': '{count, number} doppelt',
  'batch.failed': '{count, number} fehlgeschlagen',
  'batch.infected': '{count, number} infiziert',
  'batch.cancelled': '{count, number} abgebrochen',
  'batch.skipped': '{count, number} übersprungen',
  'batch.removed': '{count, number} entfernt',
  'batch.refused': '{count, number} abgewiesen',
  'batch.missing': '{count, number} nicht angekommen',
  'import.imported': '{count, number} importiert',
  'import.duplicate': '{count, number} schon vorhanden',
  'import.skipped': '{count, number} übersprungen',
  'import.failed': '{count, number} fehlgeschlagen',
  'field.date': 'Datum',
  'field.serviceStart': 'Leistung von',
  'field.serviceEnd': 'Leistung bis',
  'field.dueDate': 'Fällig am',

  'alert.needs_attention':
    'Dokumente mit Handlungsbedarf: {count, number}, davon {platform, number} ohne Fehler in der Datei.',
  'alert.low_success_rate':
    '{rate, number} % der Dokumente der letzten Stunde waren erfolgreich; fehlgeschlagen: {failed, number}.',
  'alert.many_infected': 'Infizierte Dateien in 24 Stunden: {count, number}.',
  'alert.many_retries': 'Dokumente, die auf einen neuen Versuch warten: {count, number}.',
  'alert.deep_queue': 'Aufträge, die auf einen freien Platz warten: {count, number}.',
  'alert.sla_missed':
    '{share, number} % der Dokumente der letzten Stunde waren binnen {seconds, number} s fertig.',
  'alert.stale_signatures':
    '{state, select, none {clamd hat keine offiziellen Signaturen geladen und bietet keinen echten Schutz. „dpq up“ lädt sie für seinen eigenen clamd. Führen Sie bei einem anderen dort freshclam aus und starten Sie ihn neu.} other {Die Signaturen von clamd sind {hours, number} Stunden alt.}}',
  'alert.damaged_documents':
    'Dokumente mit beschädigten Dateien: {count, number}, davon {recent, number} in den letzten 24 Stunden gefunden.',
  'alert.verification_overdue': 'Eine gespeicherte Datei wurde seit {days, number} Tagen nicht überprüft.',
  'alert.dead_jobs': 'Aufträge, die in der letzten Stunde gescheitert sind: {count, number}.',
  'alert.old_ready_job': 'Ein Auftrag wartet seit {minutes, number} Min. in der Spur „{lane}“.',
  'alert.long_pause': 'Die Spur „{lane}“ ist seit {minutes, number} Min. pausiert.',
  'alert.no_worker': 'Die Spur „{lane}“ hat keinen arbeitsfähigen Worker.',

  'mail.alert.state':
    '{event, select, resolved {behoben} repeated {weiterhin {severity, select, critical {kritisch} other {Warnung}}} other {{severity, select, critical {kritisch} other {Warnung}}}}',
  'mail.alert.resolved': 'Das gilt nicht mehr: {summary}',
  'mail.alert.since': 'Seit: {time} UTC',
  'mail.alert.runbook': 'Handbuch: docs/operations.md#{rule}',
  'mail.alert.repeats':
    'Der Alarm wiederholt sich, bis er bestätigt wird: POST /api/v1/alerts/{id}/acknowledge',
  'mail.always': '{tenant} versendet diese Art von Nachricht immer.',
  'mail.chosen':
    'Sie haben diese Art von Nachricht bei {tenant} abonniert. In den Einstellungen Ihrer Benachrichtigungen können Sie sie abschalten.',
  'mail.site.tenant': '{tenant} auf DPQ',
  'mail.site.console': 'die DPQ-Betriebskonsole',
  'mail.invitation.subject': 'Ihre Einladung für {site}',
  'mail.invitation.opening': 'Sie haben eine Einladung für {site}. Wählen Sie hier Ihr Passwort:',
  'mail.invitation.single_sign_on':
    'Sie haben eine Einladung für {site}. Melden Sie sich hier per Single Sign-on an:',
  'mail.invitation.lifetime': 'Der Link gilt {days} Tage und nur einmal.',
  'mail.reset.subject': 'Neues Passwort für {site}',
  'mail.reset.opening': 'Wählen Sie hier ein neues Passwort für {site}:',
  'mail.reset.lifetime': 'Der Link gilt {minutes} Minuten und nur einmal.',
  'mail.unexpected': 'Wenn Sie diese E-Mail nicht erwartet haben, können Sie sie ignorieren.',
  'mail.organisation': 'Geben Sie beim Anmelden „{slug}“ als Ihre Organisation an.',
};
