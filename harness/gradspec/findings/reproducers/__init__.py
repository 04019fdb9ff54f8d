"""Write the script that shows a finding, and confirm it in a fresh process."""
