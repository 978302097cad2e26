"""Teams: naming them, who is in which, their pages, and orders shown to teammates."""
