"""From terms to English, so that an asker sees what was counted."""
