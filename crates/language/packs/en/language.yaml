name: English
english_name: English
complete: true
