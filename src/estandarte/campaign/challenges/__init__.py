"""Leagues in which land is won by results. They share battles, reports, heroes, income and Renown with marching."""
