"""The process and its surroundings: resources, helper processes and tuning."""
