"""The board of Generals. The page's generals.css colours it."""
